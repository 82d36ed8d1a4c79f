/** Build Project. */
package org.nonet.ui.internal.builds;
