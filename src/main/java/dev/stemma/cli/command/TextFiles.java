package dev.stemma.cli.command;

import dev.stemma.audit.Rule;
import dev.stemma.format.input.InputFile;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Reads the small files that users write by hand, however their editor saved them. */
public final class TextFiles {
  private TextFiles() {}

  public static String read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw Problem.badRequest("There is no file " + file + ". Check the path.");
    }
    try (Reader text = new InputFile(file.toString(), file).text()) {
      return IOUtils.toString(text);
    } catch (IOException e) {
      throw Problem.badRequest(
          file + " cannot be read as text. Check its permissions, and save it as UTF-8.");
    }
  }

  /** The rules in the {@code .cypher} files of a folder, and of those in it. */
  public static List<Rule> rulesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw Problem.badRequest(
          "There is no folder " + folder + ". Give --rules a folder of .cypher files.");
    }
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Rule> rules =
          files
              .filter(
                  file ->
                      file.toString().endsWith(".cypher")
                          && !ImportTempFiles.isHiddenPath(folder.relativize(file).toString()))
              .sorted()
              .map(file -> Rule.parse(file.toString(), read(file)))
              .toList();
      if (rules.isEmpty()) {
        throw Problem.badRequest(folder + " has no .cypher file. Check the path.");
      }
      return rules;
    }
  }
}
