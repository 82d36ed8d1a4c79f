/** The web page that plays the NXT game. */
@NonNullByDefault
package org.nonet.export.nxt.internal.page;

import org.eclipse.jdt.annotation.NonNullByDefault;
