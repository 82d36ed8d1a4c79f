package org.nonet.core.rule;

import java.util.List;

/**
 * One case of an argument by cases.
 *
 * @param links what follows from the premise
 * @param branches the arguments nested inside this one
 */
public record Branch(Group premise, List<Link> links, List<Branch> branches) {
  /** Copies the lists. */
  public Branch {
    links = List.copyOf(links);
    branches = List.copyOf(branches);
  }
}
