/** The preference page for the board's colours. */
package org.nonet.ui.internal.preferences;
