package org.nonet.core.command;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.nonet.core.extension.Catalog;
import org.nonet.core.format.ProfileFile;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.ProfileDescriptor;
import org.nonet.core.trace.Tracer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options {@code --profile} and {@code --rules-from}, as a mixin. */
public final class ProfileOption {
  /** The option as the user types it. */
  public static final String NAME = "--profile";

  @Option(
      names = NAME,
      paramLabel = "PROFILE",
      description = "An id from 'nonet list profiles', or a .profile file (default: standard).")
  private String name = Profile.STANDARD;

  @Mixin RulesOption rules = new RulesOption();

  /** Returns a tracer for the profile, and names the profile's rules that are not installed. */
  public Tracer tracer(Environment environment) throws WrongCallException {
    Tracer tracer = uncheckedTracer(environment);
    environment.requireAddedRuleIn(tracer.ruleIds());
    environment.requireAllRules();
    missingRules(name, tracer).forEach(environment.console()::fail);
    return tracer;
  }

  /**
   * Does the same without asking whether each rule is there, and any of {@code --rules-from} used.
   */
  public Tracer uncheckedTracer(Environment environment) throws WrongCallException {
    Profile profile = named(name, environment);
    return WrongCallException.check(() -> new Tracer(environment.extensions().rules(), profile));
  }

  /** Returns a message for each rule that the profile lists, and that is not installed. */
  public static List<String> missingRules(String source, Tracer tracer) {
    return tracer.missingRules().stream()
        .map(rule -> source + ": the rule '" + rule + "' is not installed; it is skipped")
        .toList();
  }

  /** Returns the installed profile with this id, or else the one in this file. */
  public static Profile named(String name, Environment environment) throws WrongCallException {
    Catalog<ProfileDescriptor> installed = environment.extensions().profiles();
    if (installed.find(name).isPresent()
        || !name.endsWith(".profile") && !new File(name).exists()) {
      return WrongCallException.check(() -> installed.get(name)).profile();
    }
    try {
      return ProfileFile.read(Path.of(name));
    } catch (IOException e) {
      throw new WrongCallException(String.valueOf(e.getMessage()));
    }
  }
}
