/** Shows what rules print. */
package org.nonet.ui.workshop.internal.console;
