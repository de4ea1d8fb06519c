package dev.stemma.export;

import static java.util.stream.Collectors.toSet;

import dev.stemma.browse.RecordSource;
import dev.stemma.decisions.Marks;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Bearing;
import dev.stemma.model.Caveat;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Vocabulary;
import dev.stemma.store.WholeGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotPart;
import dev.stemma.util.Lazy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Takes the text out of what is to be exported. Free text goes, and each id, subject and other name
 * gives way to a hash, which still tells two apart. The hash is keyed, so that whoever gets the
 * export cannot check a guess at a name.
 */
final class Redaction {
  /** Enough that no two of many million records get the same. */
  private static final int HASH_LENGTH = 16;

  private final HmacUtils hmac;

  /** Those that mean the same in any file, and so stay. */
  private final Set<String> words;

  private final boolean filesNameRecords;

  Redaction(String key, Snapshot snapshot) {
    Vocabulary vocabulary = Formats.vocabularyOf(snapshot);
    filesNameRecords = snapshot.hasPapers();
    hmac = new HmacUtils(HmacAlgorithms.HMAC_SHA_256, key);
    words =
        Stream.of(
                vocabulary.verdicts().all().stream(),
                vocabulary.kinds().stream().map(Kind::name),
                Stream.of(Bearing.values()).map(Bearing::toString),
                Stream.of("absent", "not_supplied"))
            .flatMap(each -> each)
            .collect(toSet());
  }

  ExportData of(ExportData data) {
    Supplier<SnapshotAnalysis> analysis =
        Lazy.of(() -> data.analysis().get().renamed(this::ref, this::name));
    return new ExportData(
        data.snapshot().quotingNothing(this::fileName),
        Caveat.inGeneral(data.caveats()),
        action -> data.findings().accept(item -> action.accept(item(item))),
        () -> names(data.subjects().get()),
        analysis,
        () ->
            data.decisions().get().stream()
                .map(each -> each.reworded(this::ref, Snapshot.LEFT_OUT))
                .toList(),
        () ->
            data.retracted().get().stream()
                .map(each -> each.of(ref(each.record())).givingAsReason(Snapshot.LEFT_OUT))
                .toList(),
        () -> data.resting().get().stream().map(each -> each.renamed(this::ref)).toList(),
        () ->
            data.edits().get().stream()
                .map(edit -> edit.renamed(this::ref).givingAsText(Snapshot.LEFT_OUT))
                .toList(),
        () -> RecordSource.of(analysis.get().graph()),
        () -> Marks.NONE,
        data.earlier()
            .map(
                earlier ->
                    earlier.with(
                        ExportData.THE_LAST_VERSION, then -> then.renamed(this::ref, this::name))),
        true);
  }

  ProvJson.Content of(ProvJson.Content content) {
    return new ProvJson.Content(
        (agents, action) ->
            content
                .records()
                .accept(
                    agents,
                    record ->
                        action.accept(
                            new WholeGraph.Node(
                                ref(record.ref()), "", values(record.texts()), record.times()))),
        (group, action) ->
            content
                .links()
                .accept(
                    group,
                    link ->
                        action.accept(
                            new WholeGraph.Edge(
                                ref(link.from()),
                                link.type(),
                                ref(link.to()),
                                values(link.properties())))));
  }

  /** A subject, or any other value by which records are grouped. */
  String name(String name) {
    return words.contains(name) ? name : hidden(name);
  }

  List<String> names(List<String> names) {
    return names.stream().map(this::name).sorted().toList();
  }

  Ref ref(Ref ref) {
    return SnapshotPart.isStandIn(ref)
        ? ref
        : new Ref(ref.kind(), hidden(ref.id()), ref.label() == null ? null : name(ref.label()));
  }

  private String hidden(String text) {
    return "text-" + hmac.hmacHex(text).substring(0, HASH_LENGTH);
  }

  /** A place is of no use without its file, so only a name that is also a record's is hidden. */
  private String fileName(String name) {
    return filesNameRecords ? hidden(name) : name;
  }

  private Map<String, String> values(Map<String, String> properties) {
    Map<String, String> hidden = new LinkedHashMap<>(properties);
    hidden.replaceAll((key, value) -> key.equals(Link.ENTRY) ? value : name(value));
    return hidden;
  }

  private ExportData.Item item(ExportData.Item item) {
    Finding finding = item.finding();
    Ref record = ref(finding.record());
    SourceLocation place = finding.place();
    return new ExportData.Item(
            new Finding(
                // A key is a plain hash of ids and content, against which a guess could be checked.
                StringUtils.left(hmac.hmacHex(finding.key()), finding.key().length()),
                finding.rule(),
                finding.severity(),
                record,
                finding.related().stream().map(this::ref).toList(),
                finding.relatedTotal(),
                "The " + record + " breaks the rule " + finding.rule() + ".",
                finding.path().stream().map(this::ref).toList(),
                finding.pathTotal(),
                // A pointer's keys may be ids.
                place == null
                    ? null
                    : new SourceLocation(fileName(place.file()), "", place.line(), place.column()),
                finding.triage(),
                finding.lapsed()),
            item.subject() == null ? null : name(item.subject()),
            item.trail())
        .givingAsReason(Snapshot.LEFT_OUT);
  }
}
