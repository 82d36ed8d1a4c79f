package org.nonet.core.extension;

/** A contribution could not be loaded, threw, or broke its contract. It has been reported. */
public final class ContributionException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Fault fault;

  ContributionException(Fault fault) {
    super(fault.message(), fault.cause());
    this.fault = fault;
  }

  /** Returns who failed, and how. */
  public Fault fault() {
    return fault;
  }
}
