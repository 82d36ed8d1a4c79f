/** The API of rules that run on the desktop and on the small machines: see {@link PortableRule}. */
@NonNullByDefault
package org.nonet.handheld.portable;

import org.eclipse.jdt.annotation.NonNullByDefault;
