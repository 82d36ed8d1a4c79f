/** The games for small machines, as an exporter sees them. */
@NonNullByDefault
package org.nonet.handheld;

import org.eclipse.jdt.annotation.NonNullByDefault;
