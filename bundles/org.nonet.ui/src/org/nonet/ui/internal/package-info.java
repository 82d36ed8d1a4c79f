/**
 * What the editors, views and wizards of all bundles share: the installed rules and profiles, files
 * and their opening, work off the interface thread, and small widgets.
 */
package org.nonet.ui.internal;
