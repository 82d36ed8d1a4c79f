package org.nonet.core.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a user has chosen to export, for a {@link ProjectBuild} to keep.
 *
 * @param origins the files and folders that the material came from, as far as is known
 * @param profile the id of an installed profile, the full path of a file, or nothing
 */
public record ExportChoice(
    ExporterDescriptor exporter,
    Map<String, String> options,
    Material material,
    List<Path> origins,
    String profile,
    Path output) {}
