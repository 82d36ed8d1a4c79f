package org.nonet.handheld.portable;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks an {@code int} variable, parameter or result that holds 0 to 65,535, as a set of nine
 * digits needs. Every other one holds 0 to 255, so that an 8-bit machine can keep it in one byte.
 */
@Target(ElementType.TYPE_USE)
public @interface Wide {}
