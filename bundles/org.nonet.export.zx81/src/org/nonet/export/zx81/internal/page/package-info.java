/** The web page that plays the ZX81 game. */
@NonNullByDefault
package org.nonet.export.zx81.internal.page;

import org.eclipse.jdt.annotation.NonNullByDefault;
