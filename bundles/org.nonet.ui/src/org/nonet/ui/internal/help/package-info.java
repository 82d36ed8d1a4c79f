/** Help for a rule: its description with a drawn example, and the ways to it. */
package org.nonet.ui.internal.help;
