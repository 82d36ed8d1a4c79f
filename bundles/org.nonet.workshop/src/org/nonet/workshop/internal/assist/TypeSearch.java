package org.nonet.workshop.internal.assist;

import java.util.Locale;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.codeassist.ISearchRequestor;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.eclipse.jdt.internal.compiler.lookup.ModuleBinding;
import org.eclipse.jdt.internal.core.JavaProject;
import org.eclipse.jdt.internal.core.NameLookup;
import org.eclipse.jdt.internal.core.SearchableEnvironment;
import org.nonet.workshop.internal.Library;
import org.objectweb.asm.Opcodes;

/** Answers the searches of JDT's completion from a class path, in place of the model's index. */
@SuppressWarnings("restriction")
final class TypeSearch extends SearchableEnvironment {
  /** The project that JDT insists on. It has a version of Java, and nothing in it. */
  static final class EmptyProject extends JavaProject {
    private final String java;

    EmptyProject(String java) {
      super(null, null);
      this.java = java;
    }

    @Override
    public String getOption(String name, boolean inherit) {
      return java;
    }

    @Override
    public IPackageFragmentRoot[] getAllPackageFragmentRoots() {
      return new IPackageFragmentRoot[0];
    }

    @Override
    public NameLookup newNameLookup(ICompilationUnit[] copies, boolean withoutTests) {
      return new NameLookup(null, null, null, null, null) {
        @Override
        public Answer findType(String type, String in, boolean part, int kinds, boolean check) {
          return null;
        }
      };
    }
  }

  private final ProjectClassPath classPath;

  /** From Java 9, the inherited constructor would look for the project's modules. */
  TypeSearch(ProjectClassPath classPath) throws JavaModelException {
    super(new EmptyProject("1.8"), new ICompilationUnit[0], false, JavaProject.NO_RELEASE);
    this.classPath = classPath;
  }

  /** Tells whether a name begins with what was typed, or has it as its capitals. */
  static boolean matches(String typed, String name) {
    return name.regionMatches(true, 0, typed, 0, typed.length())
        || CharOperation.camelCaseMatch(typed.toCharArray(), name.toCharArray());
  }

  @Override
  public void findTypes(
      char[] prefix,
      boolean members,
      int matchRule,
      int kind,
      boolean resolve,
      ISearchRequestor found,
      IProgressMonitor monitor) {
    String typed = new String(prefix);
    int dot = typed.lastIndexOf('.');
    classPath
        .types()
        .filter(type -> dot < 0 || type.packageName().equals(typed.substring(0, dot)))
        .filter(type -> matches(typed.substring(dot + 1), type.name()) && isOfKind(type, kind))
        .forEach(
            type ->
                found.acceptType(
                    type.packageName().toCharArray(),
                    type.name().toCharArray(),
                    CharOperation.NO_CHAR_CHAR,
                    type.flags(),
                    null));
  }

  private static boolean isOfKind(Library.Type type, int kind) {
    return switch (kind) {
      case CLASS -> (type.flags() & (Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM)) == 0;
      case INTERFACE, INTERFACE_AND_ANNOTATION -> (type.flags() & Opcodes.ACC_INTERFACE) != 0;
      case ANNOTATION_TYPE -> (type.flags() & Opcodes.ACC_ANNOTATION) != 0;
      default -> true;
    };
  }

  @Override
  public void findPackages(char[] prefix, ISearchRequestor found) {
    String typed = new String(prefix).toLowerCase(Locale.ROOT);
    classPath
        .types()
        .map(Library.Type::packageName)
        .filter(name -> !name.isEmpty() && name.startsWith(typed))
        .distinct()
        .forEach(name -> found.acceptPackage(name.toCharArray()));
  }

  @Override
  public void findPackages(
      char[] prefix, ISearchRequestor found, IPackageFragmentRoot[] modules, boolean required) {
    findPackages(prefix, found);
  }

  @Override
  public void findModules(char[] prefix, ISearchRequestor found, IJavaProject project) {
    // A rule is in no module, and can name none.
  }

  @Override
  public void findExactTypes(char[] name, boolean members, int kind, ISearchRequestor found) {
    // Only for guessing what an unknown name may be, which is left to Organise Imports.
  }

  @Override
  public NameEnvironmentAnswer findTypeInModules(char[][] name, ModuleBinding module) {
    return classPath.findType(name);
  }
}
