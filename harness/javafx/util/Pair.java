// The pair that LeetCode supplies and the JDK does not.

package javafx.util;

public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
