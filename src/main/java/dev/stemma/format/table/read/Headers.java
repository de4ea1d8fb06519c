package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.source.Grid;
import dev.stemma.model.Relation;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What the headers that the manual documents say of their columns, and what others hint at. */
public final class Headers {
  private static final Pattern DESCRIBES =
      Pattern.compile(
          "id|title|date|year|url|doi|pmid|outcomes?|notes?|comments?|remarks?|description|abstract|journal|authors?("
              + " (name|id|family|given))?|pages?");
  private static final Pattern DESCRIBES_AN_ITEM =
      Pattern.compile("label|name|subject|publication (year|date)");

  /** What programs call the column in which they number the rows. */
  private static final Pattern NUMBERING = Pattern.compile("|#|no\\.?|index|row|unnamed: 0");

  private static final Pattern PARENTS =
      Pattern.compile(
          "(parents?|derived from|was derived from|based on|depends"
              + " on|dependencies|cites|references|referenced works|inputs|upstream|supported"
              + " by|contradicted by)( ids?| dois?)?");
  private static final Pattern COMES_FROM =
      Pattern.compile(
          "\\b(sources?|src|origins?|original|parents?|cites|citations?|references?|refs?|based|basis|derived|depends|dependenc\\w+|upstream|inputs?|uses|used|via|from|cop(y|ies|ied)|quot(es|ing)|evidence|provenance|quellen?|herkunft|fuentes?|fontes?|bron)\\b(?!.*\\b(by|type|kind|count|date|language)$)");
  private static final Pattern RELATES =
      Pattern.compile(
          "\\b((support|contradict|refut|den[iy]|disput|confirm|back|cit|quot|cop|us)\\w*"
              + " by|supports|contradicts|refutes|denies|confirms|children|dependents|downstream)\\b");
  private static final Pattern RELATION =
      Pattern.compile(
          "((link|edge|relation|relationship)"
              + " ?)?(type|kind)|rel|relations?(hips?)?|predicate|verb|bearing|stance|interaction|how");

  private static final Set<String> LAYOUT_WORDS =
      Set.of(
          "from",
          "to",
          "relation",
          "source",
          "target",
          "citing",
          "cited",
          "child",
          "parent",
          "review",
          "study",
          "id",
          "label",
          "title",
          "name",
          "date",
          "year",
          "subject");

  private Headers() {}

  /** Whether the column says more of a row, and so is taken to carry no link. */
  public static boolean describes(Grid grid, int column, Layout layout) {
    String word = grid.word(column);
    return DESCRIBES.matcher(word).matches()
        || (layout != Layout.LINKS && DESCRIBES_AN_ITEM.matcher(word).matches())
        || (!grid.isJson()
            && grid.hasHeader()
            && NUMBERING.matcher(word).matches()
            && grid.values(column).stream().allMatch(StringUtils::isNumeric));
  }

  /** The relation that a column of a list of items stands for, if its header is documented. */
  public static Optional<String> relationOf(Grid grid, int column) {
    String word = grid.word(column);
    String bare = word.replaceFirst(" (ids?|dois?)$", "");
    if (Relation.CHOICES.contains(bare)) {
      return Optional.of(bare);
    }
    return PARENTS.matcher(word).matches()
        ? Optional.of(word.startsWith("reference") ? "cites" : Relation.DERIVED_FROM)
        : Optional.empty();
  }

  public static boolean mayMeanComesFrom(Grid grid, int column) {
    return COMES_FROM.matcher(grid.word(column)).find();
  }

  /** Whether it may name items that stand in some other relation to the row's. */
  static boolean mayRelate(Grid grid, int column) {
    return RELATES.matcher(grid.word(column)).find();
  }

  public static boolean mayHoldRelations(Grid grid, int column) {
    return RELATION.matcher(grid.word(column)).matches();
  }

  public static int label(Grid grid) {
    return grid.headed("label", "short name", "title", "name");
  }

  /** A column by another name than "date" counts only if it mostly has dates. */
  public static int date(Grid grid) {
    int column = grid.headed("date", "publication date", "year", "publication year");
    List<String> values = grid.values(column);
    return grid.word(column).equals("date")
            || 2 * values.stream().filter(PartialDate::mayBeOne).count() > values.size()
        ? column
        : -1;
  }

  public static int searched(Grid grid) {
    return grid.headed(
        "searched",
        "search date",
        "last search",
        "last search date",
        "date of search",
        "date of last search");
  }

  /** Whether it may name the study of which each row is a report. */
  static boolean mayGroupReports(Grid grid, int column) {
    return grid.word(column)
        .matches(
            "(study|trial)( (ids?|names?|groups?|groupings?|acronym))?|(trial )?regist(ration|ry)("
                + " (id|number))?|nct( (id|number))?");
  }

  public static int retracted(Grid grid) {
    return grid.columns()
        .filter(
            column -> grid.word(column).matches("(is )?retract(ed|ion)( status| ?\\(.*\\)|\\?)?"))
        .findFirst()
        .orElse(-1);
  }

  /** Whether a key within an entry's own keys is documented, as in {@code /supported_by/cites}. */
  static boolean nestsLinks(Grid grid, int column) {
    return grid.isJson()
        && StringUtils.countMatches(grid.title(column), '/') > 1
        && PARENTS.matcher(UserText.word(grid.name(column))).matches();
  }

  /** Whether a cell could be a header of a documented layout. */
  static boolean isDocumented(String cell) {
    return cell.length() < 9 && LAYOUT_WORDS.contains(cell.toLowerCase(Locale.ROOT));
  }
}
