package org.nonet.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds {@code NOTICE.md} against what is bundled. */
class NoticesTest {
  private static final Pattern QUOTED = Pattern.compile("`([^`]+)`");

  @Test
  void everyLibraryHasANoticeAndEveryNoticeALibrary() throws IOException {
    List<Bundle> bundles = new ArrayList<>(Bundle.in(Sandbox.builtProduct()));
    bundles.addAll(Bundle.in(Sandbox.SITE));
    List<String> libraries =
        bundles.stream().map(Bundle::name).filter(name -> !name.startsWith("org.nonet.")).toList();
    List<String> notices =
        Files.readAllLines(Sandbox.CHECKOUT.resolve("NOTICE.md")).stream()
            .filter(line -> line.startsWith("|"))
            .flatMap(row -> QUOTED.matcher(row).results().map(quoted -> quoted.group(1)))
            .toList();
    assertEquals(
        List.of(),
        libraries.stream()
            .filter(name -> notices.stream().noneMatch(notice -> covers(notice, name)))
            .toList(),
        "libraries without a notice");
    assertEquals(
        List.of(),
        notices.stream()
            .filter(notice -> libraries.stream().noneMatch(name -> covers(notice, name)))
            .toList(),
        "notices without a library");
  }

  @Test
  void theProductCarriesTheLicenceAndTheNotices() throws IOException {
    for (String name : List.of("LICENSE", "NOTICE.md")) {
      assertEquals(
          Files.readString(Sandbox.CHECKOUT.resolve(name)),
          Files.readString(Sandbox.builtProduct().resolve(name)));
    }
  }

  private static boolean covers(String notice, String bundle) {
    return notice.endsWith("*")
        ? bundle.startsWith(notice.replace("*", ""))
        : bundle.equals(notice);
  }
}
