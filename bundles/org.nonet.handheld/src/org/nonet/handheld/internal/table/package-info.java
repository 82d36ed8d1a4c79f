/** Turns a profile into the table of a game's rules. */
@NonNullByDefault
package org.nonet.handheld.internal.table;

import org.eclipse.jdt.annotation.NonNullByDefault;
