package dev.stemma.cli.ingest;

import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.cli.command.CommandContext;
import dev.stemma.cli.command.TextFiles;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.policy.Policy;
import dev.stemma.policy.PolicyCheck;
import dev.stemma.policy.PolicyFile;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The policy that an audit is held to: the one that is named, or else the one beside the data. */
final class PolicyOption {
  @Option(
      names = "--policy",
      paramLabel = "FILE",
      description =
          "Severities, forbidden sources and a ceiling to hold the audit to. Default: a"
              + " stemma-policy.yaml beside the data.")
  private @Nullable Path named;

  /** {@code file} is as the user would write it. */
  record Found(String file, Policy policy) {
    static final Found NONE = new Found("", Policy.NONE);

    String lineOf(PolicyCheck check) {
      return "%s %s:%d: %s"
          .formatted(check.passed() ? "passed" : "FAILED", file, check.line(), check.message());
    }
  }

  Stream<Path> candidates(InputPaths files, CommandContext context) {
    return named == null
        ? ImportFiles.POLICY_FILES.stream().flatMap(name -> files.beside(name, context))
        : Stream.of(named);
  }

  Found read(InputPaths files, RuleCatalog rules, CommandContext context) {
    List<Path> there =
        candidates(files, context)
            .filter(path -> named != null || Files.exists(context.resolve(path)))
            .toList();
    if (there.size() > 1) {
      throw Problem.badRequest(
          "There are several policies: " + English.some(there, 3) + ". Choose one with --policy.");
    }
    return there.stream()
        .map(
            path ->
                new Found(
                    path.toString(),
                    new PolicyFile(path.toString(), rules.rules().stream().map(Rule::id).toList())
                        .read(TextFiles.read(context.resolve(path)))))
        .findFirst()
        .orElse(Found.NONE);
  }
}
