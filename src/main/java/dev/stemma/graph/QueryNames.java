package dev.stemma.graph;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.stemma.util.Problem;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.neo4j.cypher.internal.CypherVersion;
import org.neo4j.cypher.internal.ast.AliasedReturnItem;
import org.neo4j.cypher.internal.ast.Statement;
import org.neo4j.cypher.internal.ast.Unwind;
import org.neo4j.cypher.internal.expressions.ContainerIndex;
import org.neo4j.cypher.internal.expressions.Expression;
import org.neo4j.cypher.internal.expressions.FilteringExpression;
import org.neo4j.cypher.internal.expressions.LabelName;
import org.neo4j.cypher.internal.expressions.LabelOrRelTypeName;
import org.neo4j.cypher.internal.expressions.LiteralEntry;
import org.neo4j.cypher.internal.expressions.MapExpression;
import org.neo4j.cypher.internal.expressions.MapProjection;
import org.neo4j.cypher.internal.expressions.NodePattern;
import org.neo4j.cypher.internal.expressions.Property;
import org.neo4j.cypher.internal.expressions.PropertySelector;
import org.neo4j.cypher.internal.expressions.ReduceScope;
import org.neo4j.cypher.internal.expressions.RelTypeName;
import org.neo4j.cypher.internal.expressions.RelationshipPattern;
import org.neo4j.cypher.internal.expressions.StringLiteral;
import org.neo4j.cypher.internal.expressions.VariableSelector;
import org.neo4j.cypher.internal.parser.AstParserFactory$;
import org.neo4j.cypher.internal.util.ASTNode;
import org.neo4j.cypher.internal.util.Neo4jCypherExceptionFactory;
import org.neo4j.exceptions.SyntaxException;
import org.neo4j.values.storable.DurationFields;
import org.neo4j.values.storable.PointFields;
import org.neo4j.values.storable.TemporalValue;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import scala.jdk.javaapi.OptionConverters;
import scala.reflect.ClassTag;

/**
 * What a statement asks the graph for by name, as Neo4j's own parser reads it. The parser is no
 * public API of Neo4j, so only this file knows it.
 *
 * @param labelsOrTypes those of a test such as {@code WHERE x:Name}, which fits nodes and links
 */
public record QueryNames(
    Set<String> labels, Set<String> types, Set<String> labelsOrTypes, Set<String> properties) {
  private static final QueryNames NONE = new QueryNames(Set.of(), Set.of(), Set.of(), Set.of());

  /** Such as the {@code year} of a time and the {@code x} of a point, in lower case. */
  private static final Set<String> PARTS_OF_VALUES =
      Stream.of(
              Stream.of(TemporalValue.TemporalFields.values()).map(Enum::name),
              Stream.of("weekDay", "quarterDay"),
              Stream.of(DurationFields.values()).map(field -> field.propertyKey),
              Stream.of(PointFields.values()).map(field -> field.propertyKey))
          .flatMap(names -> names)
          .map(name -> name.toLowerCase(Locale.ROOT))
          .collect(toSet());

  /** {@code of.key}, {@code of['key']} or {@code of {.key}}. */
  private record Lookup(Expression of, String key) {}

  /** None if it is no Cypher, which running it will tell in Neo4j's words. */
  public static QueryNames of(String cypher) {
    Statement statement;
    try {
      statement =
          AstParserFactory$.MODULE$
              .apply(CypherVersion.Cypher5)
              .apply(
                  cypher, new Neo4jCypherExceptionFactory(cypher, Option.empty()), Option.empty())
              .singleStatement();
    } catch (SyntaxException e) {
      return NONE;
    } catch (StackOverflowError e) {
      throw Problem.badRequest("A rule's query is nested too deeply. Take it apart with WITH.");
    }
    return new QueryNames(
        sorted(all(statement, LabelName.class).map(LabelName::name)),
        sorted(all(statement, RelTypeName.class).map(RelTypeName::name)),
        sorted(all(statement, LabelOrRelTypeName.class).map(LabelOrRelTypeName::name)),
        sorted(propertiesIn(statement)));
  }

  /**
   * A key that is looked up is a property, unless it may be a part of a value or a key of a map
   * that the statement made. A node or a link is neither.
   */
  private static Stream<String> propertiesIn(Statement statement) {
    Set<Expression> nodesAndLinks = onlyBoundByPatterns(statement);
    Set<String> made = keysMadeIn(statement);
    Stream<String> lookedUp =
        lookupsIn(statement)
            .filter(
                lookup ->
                    nodesAndLinks.contains(lookup.of)
                        || !(made.contains(lookup.key)
                            || PARTS_OF_VALUES.contains(lookup.key.toLowerCase(Locale.ROOT))))
            .map(Lookup::key);
    Stream<String> matched =
        present(
                all(statement, NodePattern.class).map(NodePattern::properties),
                all(statement, RelationshipPattern.class).map(RelationshipPattern::properties))
            .filter(MapExpression.class::isInstance)
            .flatMap(map -> keysOf((MapExpression) map));
    return Stream.concat(matched, lookedUp);
  }

  /** A name that anything else binds too, in whatever scope, may stand for a map. */
  private static Set<Expression> onlyBoundByPatterns(Statement statement) {
    Set<Expression> otherwise =
        Stream.<Stream<? extends Expression>>of(
                all(statement, Unwind.class).map(Unwind::variable),
                all(statement, AliasedReturnItem.class)
                    .filter(item -> !item.variable().equals(item.expression()))
                    .map(AliasedReturnItem::variable),
                all(statement, FilteringExpression.class).map(FilteringExpression::variable),
                all(statement, ReduceScope.class)
                    .flatMap(scope -> Stream.of(scope.accumulator(), scope.variable())))
            .<Expression>flatMap(variables -> variables)
            .collect(toSet());
    return present(
            all(statement, NodePattern.class).map(NodePattern::variable),
            all(statement, RelationshipPattern.class).map(RelationshipPattern::variable))
        .filter(variable -> !otherwise.contains(variable))
        .collect(toSet());
  }

  /** An entry such as {@code subjct: each.subjct} only passes a key on, and makes none. */
  private static Set<String> keysMadeIn(Statement statement) {
    Stream<Map.Entry<String, Expression>> entries =
        Stream.concat(
            all(statement, MapExpression.class)
                .flatMap(map -> CollectionConverters.asJava(map.items()).stream())
                .map(item -> Map.entry(item._1().name(), item._2())),
            all(statement, LiteralEntry.class)
                .map(entry -> Map.entry(entry.key().name(), entry.exp())));
    return Stream.concat(
            entries
                .filter(
                    entry ->
                        lookupsIn(entry.getValue())
                            .map(Lookup::key)
                            .noneMatch(entry.getKey()::equals))
                .map(Map.Entry::getKey),
            all(statement, VariableSelector.class).map(entry -> entry.id().name()))
        .collect(toSet());
  }

  private static Stream<Lookup> lookupsIn(ASTNode part) {
    return Stream.of(
            all(part, Property.class)
                .map(each -> new Lookup(each.map(), each.propertyKey().name())),
            all(part, ContainerIndex.class)
                .filter(each -> each.idx() instanceof StringLiteral)
                .map(each -> new Lookup(each.expr(), ((StringLiteral) each.idx()).value())),
            all(part, MapProjection.class)
                .flatMap(
                    map ->
                        CollectionConverters.asJava(map.items()).stream()
                            .filter(PropertySelector.class::isInstance)
                            .map(
                                item ->
                                    new Lookup(
                                        map.name(), ((PropertySelector) item).key().name()))))
        .flatMap(lookups -> lookups);
  }

  private static Stream<String> keysOf(MapExpression map) {
    return CollectionConverters.asJava(map.items()).stream().map(item -> item._1().name());
  }

  private static <T> Stream<T> present(Stream<Option<T>> ofNodes, Stream<Option<T>> ofLinks) {
    return Stream.concat(ofNodes, ofLinks).flatMap(part -> OptionConverters.toJava(part).stream());
  }

  private static <T> Stream<T> all(ASTNode part, Class<T> type) {
    return CollectionConverters.asJava(part.folder().<T>findAllByClass(ClassTag.apply(type)))
        .stream();
  }

  private static Set<String> sorted(Stream<String> names) {
    return names.collect(toCollection(TreeSet::new));
  }
}
