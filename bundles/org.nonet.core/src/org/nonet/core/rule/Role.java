package org.nonet.core.rule;

/**
 * The part that something plays in a step's pattern. Views choose how each looks. Roles may be
 * added, so a view needs a default.
 */
public enum Role {
  /** What the argument starts from: a subset's cells, a fish's base lines, a wing's pivot. */
  BASE,
  /** What carries the argument to its victims: a fish's cover lines, a wing's pincers. */
  COVER,
  /** The exception that the argument allows for: a fin, or a rectangle's extra candidate. */
  EXTRA,
  /** A candidate that is true under the assumption being followed. */
  ON,
  /** A candidate that is false under the assumption being followed. */
  OFF
}
