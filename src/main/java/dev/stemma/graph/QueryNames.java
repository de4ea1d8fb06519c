package dev.stemma.graph;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.neo4j.cypher.internal.CypherVersion;
import org.neo4j.cypher.internal.ast.Statement;
import org.neo4j.cypher.internal.expressions.Expression;
import org.neo4j.cypher.internal.expressions.LabelName;
import org.neo4j.cypher.internal.expressions.LabelOrRelTypeName;
import org.neo4j.cypher.internal.expressions.LiteralEntry;
import org.neo4j.cypher.internal.expressions.MapExpression;
import org.neo4j.cypher.internal.expressions.NodePattern;
import org.neo4j.cypher.internal.expressions.Property;
import org.neo4j.cypher.internal.expressions.PropertySelector;
import org.neo4j.cypher.internal.expressions.RelTypeName;
import org.neo4j.cypher.internal.expressions.RelationshipPattern;
import org.neo4j.cypher.internal.expressions.VariableSelector;
import org.neo4j.cypher.internal.parser.AstParserFactory$;
import org.neo4j.cypher.internal.util.Neo4jCypherExceptionFactory;
import org.neo4j.exceptions.SyntaxException;
import org.neo4j.values.storable.DurationFields;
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

  /** Such as the {@code year} of a time and the {@code days} of a duration, in lower case. */
  private static final Set<String> PARTS_OF_TIMES =
      Stream.concat(
              Stream.of(TemporalValue.TemporalFields.values()).map(Enum::name),
              Stream.of(DurationFields.values()).map(field -> field.propertyKey))
          .map(name -> name.toLowerCase(Locale.ROOT))
          .collect(toSet());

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
    }
    return new QueryNames(
        sorted(all(statement, LabelName.class).map(LabelName::name)),
        sorted(all(statement, RelTypeName.class).map(RelTypeName::name)),
        sorted(all(statement, LabelOrRelTypeName.class).map(LabelOrRelTypeName::name)),
        sorted(propertiesIn(statement)));
  }

  /**
   * A key after a dot is a property, unless it may be that of a time or of a map that the statement
   * made. What a pattern binds is neither.
   */
  private static Stream<String> propertiesIn(Statement statement) {
    Set<Expression> bound =
        present(
                all(statement, NodePattern.class).map(NodePattern::variable),
                all(statement, RelationshipPattern.class).map(RelationshipPattern::variable))
            .collect(toSet());
    List<MapExpression> matched =
        present(
                all(statement, NodePattern.class).map(NodePattern::properties),
                all(statement, RelationshipPattern.class).map(RelationshipPattern::properties))
            .filter(MapExpression.class::isInstance)
            .map(MapExpression.class::cast)
            .toList();
    Set<String> made =
        Stream.of(
                all(statement, MapExpression.class).flatMap(QueryNames::keysOf),
                all(statement, LiteralEntry.class).map(entry -> entry.key().name()),
                all(statement, VariableSelector.class).map(entry -> entry.id().name()))
            .flatMap(keys -> keys)
            .collect(toSet());
    Stream<String> lookedUp =
        all(statement, Property.class)
            .filter(
                lookup -> {
                  String key = lookup.propertyKey().name();
                  return bound.contains(lookup.map())
                      || !(made.contains(key)
                          || PARTS_OF_TIMES.contains(key.toLowerCase(Locale.ROOT)));
                })
            .map(lookup -> lookup.propertyKey().name());
    Stream<String> selected =
        all(statement, PropertySelector.class)
            .map(selector -> selector.key().name())
            .filter(key -> !made.contains(key));
    return Stream.of(matched.stream().flatMap(QueryNames::keysOf), lookedUp, selected)
        .flatMap(keys -> keys);
  }

  private static Stream<String> keysOf(MapExpression map) {
    return CollectionConverters.asJava(map.items()).stream().map(item -> item._1().name());
  }

  private static <T> Stream<T> present(Stream<Option<T>> ofNodes, Stream<Option<T>> ofLinks) {
    return Stream.concat(ofNodes, ofLinks).flatMap(part -> OptionConverters.toJava(part).stream());
  }

  private static <T> Stream<T> all(Statement statement, Class<T> type) {
    return CollectionConverters.asJava(statement.folder().<T>findAllByClass(ClassTag.apply(type)))
        .stream();
  }

  private static Set<String> sorted(Stream<String> names) {
    return names.collect(toCollection(TreeSet::new));
  }
}
