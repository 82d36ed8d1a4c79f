/** The portable forms of Nonet's own rules. They use only what a stranger's can. */
@NonNullByDefault
package org.nonet.handheld.internal.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
