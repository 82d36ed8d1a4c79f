/**
 * What the rule editor knows of Java, as functions of a project's texts. JDT Core does the work,
 * without its model of the workspace: that would need a class path in each project, and an index.
 * The first use of this package loads JDT Core, which the command line must therefore never do.
 */
@org.eclipse.jdt.annotation.NonNullByDefault({})
package org.nonet.workshop.internal.assist;
