/** Saving files whole or not at all, and wording their errors, for all of Nonet's bundles. */
@NonNullByDefault
package org.nonet.core.internal.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
