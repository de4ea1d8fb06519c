package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.util.ListResponse;
import dev.stemma.util.Listing;
import java.util.List;

/** A list that could be longer, or shorter, once its caveats are settled. */
public record ListAnswer<T>(@JsonUnwrapped ListResponse<T> list, List<Caveat> caveats)
    implements Listing {}
