/** Turns the model of the commands into completion scripts for shells. */
@NonNullByDefault
package org.nonet.cli.internal.completion;

import org.eclipse.jdt.annotation.NonNullByDefault;
