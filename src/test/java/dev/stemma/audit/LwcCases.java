package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.model.Severity.NOTE;
import static dev.stemma.model.Severity.WARNING;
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

  static Stream<RuleCase> all() {
    return Stream.of(
        RuleCase.of("record-removed", "page:gone", wiki(""))
            .following(
                wiki(
                    "INSERT INTO pages VALUES ('gone', 'Gone', '', '', 'Body', '', '2026-01-02');"))
            .gives(WARNING),
        RuleCase.sound(
            "a wiki whose links loop",
            wiki(
                "INSERT INTO links VALUES ('long-bake', 'oven-settings');"
                    + related("SUPPORTS", "span:1", PAGE))),
        RuleCase.sound("the learning stores", practice("")),
        RuleCase.sound(
            "an unsure rubric grade",
            practice(
                graded("method = 'agent_rubric', confidence = 0.59, state = 'pending_review'"))),
        RuleCase.sound("2.0 for a key of 2", practice("UPDATE responses SET value_json = '20.0';")),
        RuleCase.sound(
            "a summary of an old revision",
            wiki("UPDATE page_sources SET source_id = 1; UPDATE pages SET kind = 'Source';")),
        RuleCase.of(
                "source-hash-mismatch",
                "source:1",
                wiki("UPDATE sources SET content = 'Other' WHERE id = 1;"))
            .gives(ERROR),
        RuleCase.of(
                "dangling-reference",
                PAGE,
                wiki("INSERT INTO page_sources VALUES ('long-bake', 9);"))
            .gives(ERROR, "source:9"),
        RuleCase.of("dangling-reference", PAGE, wiki(related("SUPPORTS", PAGE, "page:gone")))
            .gives(WARNING, "page:gone"),
        RuleCase.of("dangling-reference", "event:e2", wiki(held("e2", "supports", "gone", "NULL")))
            .gives(ERROR, "event:gone"),
        RuleCase.of("dangling-reference", ITEM, practice(source("'$.locator', 'gone'")))
            .gives(ERROR, "block:gone"),
        RuleCase.of("dangling-reference", GRADE, practice("UPDATE grades SET item_revision = 7;"))
            .gives(ERROR, ITEM),
        RuleCase.of("self-derivation", "event:e1", wiki(held("e1", "supersedes", "e1", "NULL")))
            .gives(ERROR),
        RuleCase.of(
                "derivation-cycle",
                "page:humid-days",
                wiki(
                    related("REFINES", PAGE, "page:humid-days")
                        + related("SUPERSEDES", "page:humid-days", PAGE)))
            .gives(WARNING, PAGE),
        RuleCase.of("parent-after-child", "event:e1", wiki(held("e1", "supports", "e2", "NULL")))
            .gives(ERROR, "event:e2"),
        RuleCase.of(
                "parent-after-child",
                GRADE,
                practice("UPDATE grades SET created_at = '2026-01-01T00:00:00.000Z';"))
            .gives(ERROR, ITEM),
        RuleCase.of(
                "shared-origin", PAGE, wiki("INSERT INTO page_sources VALUES ('long-bake', 1);"))
            .gives(WARNING, "source:1", "source:2"),
        RuleCase.of("shared-origin", PAGE, wiki(related("SUPPORTS", "page:humid-days", PAGE)))
            .gives(WARNING, "page:humid-days", "source:2"),
        RuleCase.of(
                "derivation-cycle",
                "event:e1",
                wiki(
                    held("e1", "supersedes", "e2", "'measured'")
                        + held("e2", "supersedes", "e1", "'measured'")))
            .gives(ERROR, "event:e2")
            .and("parent-after-child", ERROR, "event:e1", "event:e2")
            .and("older-supersedes-newer", WARNING, "event:e1", "event:e2"),
        RuleCase.of(
                "circular-support",
                "page:humid-days",
                wiki(
                    related("SUPPORTS", "page:humid-days", PAGE)
                        + related("SUPPORTS", PAGE, "page:humid-days")))
            .gives(WARNING, PAGE)
            .and("shared-origin", WARNING, PAGE, "page:humid-days", "source:2")
            .and("shared-origin", WARNING, "page:humid-days", PAGE, "source:2"),
        RuleCase.of("dangling-reference", ITEM, practice(source("'$.id', 'other'")))
            .gives(ERROR, "block:salt"),
        RuleCase.of(
                "item-source-drift",
                ITEM,
                practice(
                    source("'$.kind', 'tutor_turn', '$.id', 'turn', '$.revision_or_hash', '1'")))
            .gives(WARNING, "turn:turn")
            .and("item-rests-on-tutor-turn", WARNING, ITEM, "turn:turn"),
        RuleCase.of(
                "uncited-page",
                PAGE,
                wiki("DELETE FROM page_sources WHERE page_slug = 'long-bake';"))
            .gives(WARNING),
        RuleCase.of(
                "label-without-source",
                "page:humid-days",
                wiki("DELETE FROM page_sources WHERE page_slug = 'humid-days';"))
            .gives(WARNING),
        RuleCase.of(
                "superseded-source-cited",
                PAGE,
                wiki("INSERT INTO source_path_revisions VALUES ('recipes/rye.md', 3, 1, '');"))
            .gives(WARNING, "source:2")
            .and("superseded-source-cited", WARNING, "page:humid-days", "source:2")
            .and("superseded-source-cited", WARNING, "page:oven-settings", "source:2"),
        RuleCase.of(
                "unresolved-contradiction",
                "event:e2",
                wiki(
                    held("e2", "contradicts", "e1", "NULL")
                        + held("e2", "resolves", "e1", "'measured'")))
            .gives(WARNING, "event:e1"),
        RuleCase.of(
                "overruled-without-basis", "event:e2", wiki(held("e2", "supersedes", "e1", "NULL")))
            .gives(WARNING, "event:e1"),
        RuleCase.of(
                "older-supersedes-newer",
                "event:e2",
                wiki(
                    held("e2", "supersedes", "e1", "'measured'")
                        + "UPDATE memory_events SET occurred_at = '2026-01-01T00:00:00.000Z' WHERE"
                        + " id = 'e2';"))
            .gives(WARNING, "event:e1"),
        RuleCase.of(
                "cross-subject-link",
                ITEM,
                practice("UPDATE practice_banks SET subject_id = 'brewing';"))
            .gives(ERROR),
        RuleCase.of(
                "cross-subject-link",
                ITEM,
                practice(
                    "UPDATE practice_banks SET subject_id = 'x'; UPDATE practice_items SET"
                        + " subject_id = 'x';"
                        + source("'$.subject_id', 'x'")))
            .gives(ERROR, "book:primer"),
        RuleCase.of("layer-invalid-derivation", ITEM, practice(source("'$.kind', 'page'")))
            .gives(ERROR),
        RuleCase.of(
                "unverified-item-in-use",
                ITEM,
                practice("UPDATE bank_items SET item_revision = 1;"))
            .gives(ERROR),
        RuleCase.of("item-source-drift", ITEM, practice(source("'$.revision_or_hash', 'other'")))
            .gives(WARNING, "block:salt"),
        RuleCase.of(
                "item-rests-on-tutor-turn",
                ITEM,
                practice(
                    source("'$.kind', 'tutor_turn', '$.id', 'turn', '$.revision_or_hash', '2'")))
            .gives(WARNING, "turn:turn"),
        RuleCase.of("objective-score-mismatch", GRADE, practice(graded("score = 1.0")))
            .gives(ERROR),
        RuleCase.of("grade-state-mismatch", GRADE, practice(graded("state = 'overridden'")))
            .gives(ERROR),
        RuleCase.of("grade-history-mismatch", GRADE, practice("UPDATE grades SET revision = 2;"))
            .gives(ERROR),
        RuleCase.of(
                "grade-on-confidence-alone",
                GRADE,
                practice(graded("method = 'agent_rubric', confidence = 0.6")))
            .gives(NOTE),
        RuleCase.of("grade-raised-by-override", GRADE, Uploaded.folder("bakery-wiki/plugins"))
            .gives(WARNING),
        RuleCase.of(
                "grade-on-retired-item",
                GRADE,
                practice(
                    "UPDATE practice_items SET revision = 3, state = 'retired' WHERE revision ="
                        + " 1;"))
            .gives(WARNING, ITEM));
  }
}
