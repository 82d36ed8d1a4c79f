/** The candidate view, the step log and All Steps. */
package org.nonet.ui.internal.views;
