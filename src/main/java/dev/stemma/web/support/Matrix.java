package dev.stemma.web.support;

import dev.stemma.model.Ref;
import dev.stemma.support.GroupPaths;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.util.Json;
import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Members by origins: which of them reaches which. Each cell knows the path that it stands for. */
public record Matrix(List<Column> columns, List<Line> lines, int total) {
  private static final int LINES_SHOWN = 50;

  /** {@code path} is a JSON list of the records, as {@code kind/id}, to light with it. */
  public record Column(Ref origin, boolean isLoop, String path) {}

  /** {@code reaches} has a value for each column. */
  public record Line(Ref member, List<Boolean> reaches, String path) {}

  @TemplateExtension(matchName = "matrix")
  static Matrix of(RecordAnalysis.Explained explained) {
    List<GroupPaths> groups = explained.why();
    List<Set<Ref>> inGroup = groups.stream().map(why -> Set.copyOf(why.group().members())).toList();
    List<Line> lines =
        Stream.concat(
                groups.stream().flatMap(why -> why.group().members().stream()),
                explained.memberRefs().stream())
            .distinct()
            .limit(LINES_SHOWN)
            .map(
                member ->
                    new Line(
                        member,
                        inGroup.stream().map(group -> group.contains(member)).toList(),
                        path(
                            member,
                            groups.stream()
                                .flatMap(why -> why.paths().stream())
                                .filter(trail -> trail.member().equals(member)))))
            .toList();
    List<Column> columns =
        groups.stream()
            .map(
                why ->
                    new Column(
                        why.origin().get(0).ref(),
                        why.group().loops().contains(why.origin().get(0).ref()),
                        path(why.origin().get(0).ref(), why.paths().stream())))
            .toList();
    return new Matrix(columns, lines, explained.memberRefs().size());
  }

  private static String path(Ref own, Stream<GroupPaths.Trail> trails) {
    return Json.write(
        Stream.concat(Stream.of(own), trails.flatMap(trail -> trail.steps().stream()))
            .distinct()
            .map(Ref::typed)
            .toList());
  }
}
