package org.nonet.core.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.nonet.core.format.InputProblem;

/**
 * What became of one {@code .export} file. Both paths are relative to the project.
 *
 * @param output what was made; empty after a failure
 * @param failure why nothing was written
 * @param notices what the user should hear although it stops nothing
 * @noinstantiate Results come from a {@link ProjectBuild}.
 */
public record BuildResult(
    Path file, Optional<Path> output, Optional<InputProblem> failure, List<String> notices) {}
