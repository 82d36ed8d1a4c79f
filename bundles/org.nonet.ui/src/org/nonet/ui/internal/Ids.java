package org.nonet.ui.internal;

/** The ids that {@code plugin.xml} gives to the parts that several bundles name. */
public final class Ids {
  public static final String BUNDLE = "org.nonet.ui";
  public static final String GRID_EDITOR = BUNDLE + ".gridEditor";
  public static final String COLLECTION_EDITOR = BUNDLE + ".collection.editor";
  public static final String CANDIDATE_VIEW = BUNDLE + ".candidates";
  public static final String STEP_LOG_VIEW = BUNDLE + ".stepLog";
  public static final String ALL_STEPS_VIEW = BUNDLE + ".allSteps";
  public static final String SETTER_VIEW = BUNDLE + ".setter.view";
  public static final String SOLVE_PERSPECTIVE = BUNDLE + ".perspectives.solve";
  public static final String AUTHOR_PERSPECTIVE = BUNDLE + ".perspectives.author";
  public static final String ANALYSE_PERSPECTIVE = BUNDLE + ".perspectives.analyse";
  public static final String LIBRARY_PERSPECTIVE = BUNDLE + ".library.perspective";
  public static final String NEW_PUZZLE_WIZARD = BUNDLE + ".newPuzzle";
  public static final String NEW_PUZZLE_COMMAND = NEW_PUZZLE_WIZARD;
  public static final String EXPORT_COMMAND = BUNDLE + ".export";
  public static final String BUILD_COMMAND = BUNDLE + ".build";
  public static final String OPEN_COMMAND = BUNDLE + ".open";
  public static final String CLASH_MARKER = BUNDLE + ".clash";
  public static final String BUILD_MARKER = BUNDLE + ".buildProblem";
  public static final String KEY_CONTEXT = BUNDLE + ".puzzleKeys";

  private Ids() {}
}
