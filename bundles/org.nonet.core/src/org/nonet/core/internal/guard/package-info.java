/** What core shares with the bundles that watch over a rule. */
@NonNullByDefault
package org.nonet.core.internal.guard;

import org.eclipse.jdt.annotation.NonNullByDefault;
