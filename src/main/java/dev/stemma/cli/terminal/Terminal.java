package dev.stemma.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.stemma.util.UserText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import picocli.CommandLine.Help.Ansi;

/**
 * The process's two outputs, always in UTF-8.
 *
 * @param bytes standard output, for exports, which must not pass through an encoder twice
 * @param colour whether standard output may be styled
 * @param interactive whether someone is watching standard error
 */
public record Terminal(
    StandardOutput bytes, PrintWriter out, PrintWriter err, boolean colour, boolean interactive) {
  public static Terminal of(
      OutputStream out, OutputStream err, boolean colour, boolean interactive) {
    var bytes = new StandardOutput(out);
    return new Terminal(
        bytes,
        new PrintWriter(bytes, false, UTF_8),
        new PrintWriter(err, true, UTF_8),
        colour,
        interactive);
  }

  /** Java 17 cannot ask of each stream whether it is a terminal, so the launcher tells. */
  public static Terminal ofProcess() {
    boolean capable = !"dumb".equals(System.getenv("TERM"));
    boolean plain = !requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    return Terminal.of(
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        capable && !plain && Boolean.getBoolean("stemma.terminal.out"),
        capable && Boolean.getBoolean("stemma.terminal.err"));
  }

  /** Makes text safe to print, and styles it if that is wanted. */
  public String styled(Ansi.Style style, String text) {
    return colour
        ? style.on() + UserText.printable(text) + Ansi.Style.reset.on()
        : UserText.printable(text);
  }

  /** A line of results. */
  public void say(String text) {
    out.println(UserText.printable(text));
  }

  public void heading(String text) {
    out.println(styled(Ansi.Style.bold, text));
  }

  /** A line about the work, for whoever is running it. */
  public void remark(String text) {
    out.flush();
    err.println(UserText.printable(text));
  }

  public void error(String text) {
    remark("error: " + text);
  }

  public void flush() {
    out.flush();
    err.flush();
  }
}
