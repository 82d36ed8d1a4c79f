/** Checks portable code, and runs it on the desktop. */
@NonNullByDefault
package org.nonet.handheld.internal.desktop;

import org.eclipse.jdt.annotation.NonNullByDefault;
