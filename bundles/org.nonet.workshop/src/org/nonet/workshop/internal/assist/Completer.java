package org.nonet.workshop.internal.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.core.CompletionProposal;
import org.eclipse.jdt.core.CompletionRequestor;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.internal.codeassist.CompletionEngine;
import org.eclipse.jdt.internal.codeassist.InternalCompletionProposal;
import org.eclipse.jdt.internal.codeassist.impl.AssistOptions;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.lookup.LookupEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.text.edits.TextEdit;
import org.nonet.workshop.internal.JavaNames;
import org.nonet.workshop.internal.SourceFile;
import org.nonet.workshop.internal.assist.Outline.Key;

/** Asks JDT's engine for completions, and words them with the names in the source. */
@SuppressWarnings("restriction")
final class Completer extends CompletionRequestor {
  private static final int[] KINDS = {
    CompletionProposal.ANNOTATION_ATTRIBUTE_REF,
    CompletionProposal.FIELD_REF,
    CompletionProposal.KEYWORD,
    CompletionProposal.LABEL_REF,
    CompletionProposal.LOCAL_VARIABLE_REF,
    CompletionProposal.METHOD_DECLARATION,
    CompletionProposal.METHOD_NAME_REFERENCE,
    CompletionProposal.METHOD_REF,
    CompletionProposal.PACKAGE_REF,
    CompletionProposal.TYPE_REF
  };

  private final SourceFile file;
  private final ProjectClassPath project;
  private final int caret;
  private final Imports imports;
  private final List<CompletionProposal> proposals = new ArrayList<>();

  Completer(SourceFile file, ProjectClassPath project, int caret) {
    super(true);
    this.file = file;
    this.project = project;
    this.caret = caret;
    imports = new Imports(file, project);
    IntStream.of(KINDS).forEach(kind -> setIgnored(kind, false));
  }

  List<Completion> complete() throws JavaModelException {
    Map<String, String> options = Syntax.options();
    options.put(AssistOptions.OPTION_PerformVisibilityCheck, AssistOptions.ENABLED);
    options.put(AssistOptions.OPTION_CamelCaseMatch, AssistOptions.ENABLED);
    var java = new TypeSearch.EmptyProject(options.get(CompilerOptions.OPTION_Source));
    var engine = new CompletionEngine(new TypeSearch(project), this, options, java, null, null);
    // The engine then finds types as the compiler does, which knows of no modules.
    engine.lookupEnvironment =
        new LookupEnvironment(
            engine, engine.compilerOptions, engine.lookupEnvironment.problemReporter, project);
    engine.complete(ProjectClassPath.unitOf(file), caret, 0, null);

    // JDT also offers names that have the word in their middle.
    String word = file.text().substring(JavaNames.wordStart(file.text(), caret), caret);
    record Ranked(Completion completion, int relevance, boolean isJavas) {}
    return proposals.stream()
        .map(it -> new Ranked(word(it), it.getRelevance(), owner(it).startsWith("java.")))
        .sorted(
            Comparator.comparingInt((Ranked it) -> -it.relevance())
                .thenComparing(Ranked::isJavas)
                .thenComparing(it -> it.completion().name(), String.CASE_INSENSITIVE_ORDER)
                .thenComparingInt(it -> it.completion().arguments().size()))
        .map(Ranked::completion)
        .filter(completion -> completion.fits(word))
        .toList();
  }

  @Override
  public void accept(CompletionProposal proposal) {
    proposals.add(proposal);
  }

  private Completion word(CompletionProposal proposal) {
    // Or JDT would look for the names in its model. It leaves a percent sign for each instead.
    proposal.setParameterNames(null);
    String text = new String(proposal.getCompletion());
    String name = proposal.getName() == null ? text : new String(proposal.getName());
    return switch (proposal.getKind()) {
      case CompletionProposal.TYPE_REF -> type(proposal, text);
      case CompletionProposal.METHOD_REF,
          CompletionProposal.METHOD_NAME_REFERENCE,
          CompletionProposal.METHOD_DECLARATION ->
          method(proposal, name);
      case CompletionProposal.ANNOTATION_ATTRIBUTE_REF -> value(proposal, name, name + "()", text);
      default -> value(proposal, name, name, text);
    };
  }

  private Completion value(CompletionProposal proposal, String name, String member, String text) {
    Key key = new Key(owner(proposal), member, List.of());
    String type = proposal.getSignature() == null ? "" : simple(proposal.getSignature());
    return new Completion(
        name,
        name,
        type,
        startOf(proposal),
        text,
        List.of(),
        Optional.empty(),
        () -> project.declarationOf(key));
  }

  private Completion type(CompletionProposal proposal, String text) {
    String type = erased(proposal.getSignature());
    String name = Signature.getSimpleName(type);
    int start = startOf(proposal);
    boolean isPlain = !file.text().substring(start, caret).contains(".") && imports.end() <= start;
    Optional<TextEdit> addedImport =
        isPlain && text.equals(type) ? imports.adding(type) : Optional.empty();
    return new Completion(
        name,
        name,
        Signature.getQualifier(type),
        start,
        addedImport.isPresent() ? name : text,
        List.of(),
        addedImport,
        () -> project.declarationOf(Key.ofType(type)));
  }

  private Completion method(CompletionProposal proposal, String name) {
    List<String> types = new ArrayList<>();
    Stream.of(Signature.getParameterTypes(proposal.getSignature()))
        .forEach(type -> types.add(simple(type)));
    if (Flags.isVarargs(proposal.getFlags()) && !types.isEmpty()) {
      types.add(types.remove(types.size() - 1).replaceFirst("\\[]$", "..."));
    }
    Key key = new Key(owner(proposal), proposal.isConstructor() ? "()" : name + "()", types);
    List<String> names = parameterNames(proposal, key);
    String text = new String(proposal.getCompletion());
    List<String> arguments = List.of();
    if (proposal.getKind() == CompletionProposal.METHOD_DECLARATION) {
      text = override(text.replace("%", "%s").formatted(names.toArray()), startOf(proposal));
    } else if (proposal.getKind() == CompletionProposal.METHOD_REF && text.matches("(.*\\(\\))?")) {
      // The text is empty if the caret is between the brackets already.
      arguments = names;
      text =
          text.isEmpty()
              ? String.join(", ", names)
              : text.replace("()", "(" + String.join(", ", names) + ")");
    }
    return new Completion(
        name,
        name + Outline.parameterList(types, names),
        proposal.isConstructor() ? "" : simple(Signature.getReturnType(proposal.getSignature())),
        startOf(proposal),
        text,
        arguments,
        Optional.empty(),
        () -> project.declarationOf(key));
  }

  /** Lays a method out at the indent of the line where it starts. */
  private String override(String heading, int start) {
    String before = file.text().substring(0, start);
    String indent = before.substring(before.lastIndexOf('\n') + 1).replaceFirst("(?s)\\S.*", "");
    String newLine = (file.text().contains("\r\n") ? "\r\n" : "\n") + indent;
    String annotation = before.stripTrailing().endsWith("@Override") ? "" : "@Override" + newLine;
    return annotation + heading + " {" + newLine + "  " + newLine + "}";
  }

  /** A class file may not name the parameters. Without its source, their types then do. */
  private List<String> parameterNames(CompletionProposal proposal, Key key) {
    char[][] compiled =
        ((InternalCompletionProposal) proposal).getBinding() instanceof MethodBinding method
            ? method.original().parameterNames
            : new char[0][];
    List<String> names = Stream.of(compiled).map(String::new).toList();
    if (names.size() == key.parameterTypes().size() && !names.contains("arg0")) {
      return names;
    }
    return project
        .entryOf(key)
        .map(Outline.Entry::parameters)
        .orElseGet(() -> namesAfter(key.parameterTypes()));
  }

  private static List<String> namesAfter(List<String> types) {
    List<String> names = new ArrayList<>();
    for (String type : types) {
      String word =
          type.replaceAll("<.*|\\.{3}|\\[]|\\? \\w+ ", "")
              .replaceAll(".*\\.", "")
              .replace("?", "Object");
      word = Character.toLowerCase(word.charAt(0)) + word.substring(1);
      word = JavaNames.isKeyword(word) ? word.substring(0, 1) : word;
      names.add(names.contains(word) ? word + (names.size() + 1) : word);
    }
    return names;
  }

  private int startOf(CompletionProposal proposal) {
    return proposal.getCompletion().length == 0
        ? caret
        : Math.min(caret, proposal.getReplaceStart());
  }

  /** Returns the type that declares a member, or the package of a type. */
  private static String owner(CompletionProposal proposal) {
    char[] signature = proposal.getDeclarationSignature();
    if (signature == null) {
      return "";
    }
    return proposal.getKind() == CompletionProposal.TYPE_REF
            || proposal.getKind() == CompletionProposal.PACKAGE_REF
        ? new String(signature)
        : erased(signature);
  }

  private static String erased(char[] signature) {
    return new String(Signature.toCharArray(Signature.getTypeErasure(signature))).replace('$', '.');
  }

  private static String simple(char[] signature) {
    return new String(Signature.toCharArray(signature))
        .replace('$', '.')
        .replaceAll("\\b([a-z]\\w*\\.)+|capture-of ", "");
  }
}
