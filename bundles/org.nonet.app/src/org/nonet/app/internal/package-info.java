/** The product: its window, menus, branding and first start. */
package org.nonet.app.internal;
