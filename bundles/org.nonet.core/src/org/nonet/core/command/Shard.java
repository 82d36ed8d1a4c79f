package org.nonet.core.command;

/** Every {@code stride}th item of a run, from the one at the index {@code first}. */
public record Shard(int first, int stride) {
  /** Takes every puzzle. */
  public static final Shard WHOLE = new Shard(0, 1);

  /** Returns how many of a run's items it has. */
  public long size(long whole) {
    return whole <= first ? 0 : (whole - first - 1) / stride + 1;
  }

  /** Returns where in the whole run one of its items stands. */
  public long indexOf(long item) {
    return first + item * stride;
  }
}
