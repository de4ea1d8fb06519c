package dev.stemma.audit;

import static dev.stemma.testing.SqliteStores.practice;
import static dev.stemma.testing.SqliteStores.wiki;

import dev.stemma.testing.Uploaded;
import java.util.stream.Stream;

final class LwcCases {
  private static final String PAGE = "page:long-bake";
  private static final String ITEM = "item:salt";
  private static final String GRADE = "grade:first";

  private LwcCases() {}

  private static String related(String type, String from, String to) {
    return "INSERT INTO semantic_relations VALUES ('%s', '%s', '%s', '');"
        .formatted(type, from, to);
  }

  private static String held(String event, String type, String target, String basis) {
    return "INSERT INTO memory_relations VALUES ('%s', 0, '%s', '%s', %s);"
        .formatted(event, type, target, basis);
  }

  private static String source(String changes) {
    return "UPDATE practice_items SET source_json = json_set(source_json, " + changes + ");";
  }

  private static String graded(String changes) {
    return "UPDATE grades SET %1$s; UPDATE grade_history SET %1$s;".formatted(changes);
  }

  static Stream<FileCase> all() {
    return Stream.of(
        FileCase.sound(
            "a wiki whose links loop",
            wiki(
                "INSERT INTO links VALUES ('long-bake', 'oven-settings');"
                    + related("SUPPORTS", "span:1", PAGE))),
        FileCase.sound("the learning stores", practice("")),
        FileCase.sound(
            "an unsure rubric grade",
            practice(
                graded("method = 'agent_rubric', confidence = 0.59, state = 'pending_review'"))),
        FileCase.sound("2.0 for a key of 2", practice("UPDATE responses SET value_json = '20.0';")),
        FileCase.sound(
            "a summary of an old revision",
            wiki("UPDATE page_sources SET source_id = 1; UPDATE pages SET kind = 'Source';")),
        FileCase.of(
            "source-hash-mismatch",
            "source:1",
            wiki("UPDATE sources SET content = 'Other' WHERE id = 1;")),
        FileCase.of(
            "dangling-reference", PAGE, wiki("INSERT INTO page_sources VALUES ('long-bake', 9);")),
        FileCase.of("dangling-reference", PAGE, wiki(related("SUPPORTS", PAGE, "page:gone"))),
        FileCase.of("dangling-reference", "event:e2", wiki(held("e2", "supports", "gone", "NULL"))),
        FileCase.of("dangling-reference", ITEM, practice(source("'$.locator', 'gone'"))),
        FileCase.of("dangling-reference", GRADE, practice("UPDATE grades SET item_revision = 7;")),
        FileCase.of("self-derivation", "event:e1", wiki(held("e1", "supersedes", "e1", "NULL"))),
        FileCase.of(
            "derivation-cycle",
            "page:humid-days",
            wiki(
                related("REFINES", PAGE, "page:humid-days")
                    + related("SUPERSEDES", "page:humid-days", PAGE))),
        FileCase.of("parent-after-child", "event:e1", wiki(held("e1", "supports", "e2", "NULL"))),
        FileCase.of(
            "parent-after-child",
            GRADE,
            practice("UPDATE grades SET created_at = '2026-01-01T00:00:00.000Z';")),
        FileCase.of(
            "shared-origin", PAGE, wiki("INSERT INTO page_sources VALUES ('long-bake', 1);")),
        FileCase.of("shared-origin", PAGE, wiki(related("SUPPORTS", "page:humid-days", PAGE))),
        FileCase.of(
            "uncited-page", PAGE, wiki("DELETE FROM page_sources WHERE page_slug = 'long-bake';")),
        FileCase.of(
            "label-without-source",
            "page:humid-days",
            wiki("DELETE FROM page_sources WHERE page_slug = 'humid-days';")),
        FileCase.of(
            "superseded-source-cited",
            PAGE,
            wiki("INSERT INTO source_path_revisions VALUES ('recipes/rye.md', 3, 1, '');")),
        FileCase.of(
            "unresolved-contradiction",
            "event:e2",
            wiki(
                held("e2", "contradicts", "e1", "NULL")
                    + held("e2", "resolves", "e1", "'measured'"))),
        FileCase.of(
            "overruled-without-basis", "event:e2", wiki(held("e2", "supersedes", "e1", "NULL"))),
        FileCase.of(
            "older-supersedes-newer",
            "event:e2",
            wiki(
                held("e2", "supersedes", "e1", "'measured'")
                    + "UPDATE memory_events SET occurred_at = '2026-01-01T00:00:00.000Z' WHERE id ="
                    + " 'e2';")),
        FileCase.of(
            "cross-subject-link",
            ITEM,
            practice("UPDATE practice_banks SET subject_id = 'brewing';")),
        FileCase.of(
            "cross-subject-link",
            ITEM,
            practice(
                "UPDATE practice_banks SET subject_id = 'x'; UPDATE practice_items SET subject_id ="
                    + " 'x';"
                    + source("'$.subject_id', 'x'"))),
        FileCase.of("layer-invalid-derivation", ITEM, practice(source("'$.kind', 'page'"))),
        FileCase.of(
            "unverified-item-in-use", ITEM, practice("UPDATE bank_items SET item_revision = 1;")),
        FileCase.of("item-source-drift", ITEM, practice(source("'$.revision_or_hash', 'other'"))),
        FileCase.of(
            "item-rests-on-tutor-turn",
            ITEM,
            practice(source("'$.kind', 'tutor_turn', '$.id', 'turn', '$.revision_or_hash', '2'"))),
        FileCase.of("objective-score-mismatch", GRADE, practice(graded("score = 1.0"))),
        FileCase.of("grade-state-mismatch", GRADE, practice(graded("state = 'overridden'"))),
        FileCase.of("grade-history-mismatch", GRADE, practice("UPDATE grades SET revision = 2;")),
        FileCase.of(
            "grade-on-confidence-alone",
            GRADE,
            practice(graded("method = 'agent_rubric', confidence = 0.6"))),
        FileCase.of("grade-raised-by-override", GRADE, Uploaded.folder("bakery-wiki/plugins")),
        FileCase.of(
            "grade-on-retired-item",
            GRADE,
            practice(
                "UPDATE practice_items SET revision = 3, state = 'retired' WHERE revision = 1;")));
  }
}
