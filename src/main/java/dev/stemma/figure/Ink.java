package dev.stemma.figure;

import dev.stemma.model.NodeStyle;
import dev.stemma.model.Severity;
import java.util.List;

/**
 * A colour as it is printed.
 *
 * @param name lets a page's dark theme replace it; empty if it is the same in every theme
 */
record Ink(String name, int rgb) {
  static final Ink PAPER = new Ink("paper", 0xffffff);
  static final Ink SHADE = new Ink("shade", 0xf2eee7);
  static final Ink ADDED = new Ink("added", 0xfdf3cf);
  static final Ink TEXT = new Ink("text", 0x221f1a);
  static final Ink MUTED = new Ink("muted", 0x655e53);
  static final Ink LINE = new Ink("line", 0x9a9183);
  static final Ink LINK = new Ink("link", 0x1d5b8c);
  static final Ink ERROR = new Ink("error", 0xa82323);
  static final Ink WARNING = new Ink("warning", 0x7d5200);

  /**
   * For the groups of shared origins. Each is dark enough to carry white text, also in greyscale.
   */
  static final List<Ink> GROUPS =
      List.of(
          new Ink("group-a", 0xa3441c),
          new Ink("group-b", 0x14666b),
          new Ink("group-c", 0x6a44a0),
          new Ink("group-d", 0x4d6512),
          new Ink("group-e", 0x9c2a68));

  static Ink of(Severity severity) {
    return switch (severity) {
      case ERROR -> ERROR;
      case WARNING -> WARNING;
      case NOTE -> LINK;
    };
  }

  static Ink of(NodeStyle.Hue hue) {
    return fixed(
        switch (hue) {
          case BLUE -> 0x3a7cb5;
          case PURPLE -> 0x8a5cb8;
          case GREEN -> 0x2f8f6b;
          case ORANGE -> 0xd06f2a;
          case YELLOW -> 0xc9a10a;
          case GREY -> 0x8b8274;
        });
  }

  static Ink fixed(int rgb) {
    return new Ink("", rgb);
  }
}
