/** A web page that plays an exported game. */
@NonNullByDefault
package org.nonet.handheld.page;

import org.eclipse.jdt.annotation.NonNullByDefault;
