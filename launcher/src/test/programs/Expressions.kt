// Sealed types, generics, lambdas, inline and extension functions, and a suspending sequence.
sealed interface Expression

data class Literal(val value: Double) : Expression

data class Variable(val name: String) : Expression

data class Operation(val symbol: Char, val left: Expression, val right: Expression) : Expression

operator fun Expression.plus(other: Expression) = Operation('+', this, other)

operator fun Expression.times(other: Expression) = Operation('*', this, other)

fun Expression.evaluate(scope: Map<String, Double>): Double =
    when (this) {
        is Literal -> value
        is Variable -> scope[name] ?: error("$name is not bound")
        is Operation ->
            if (symbol == '+') left.evaluate(scope) + right.evaluate(scope)
            else left.evaluate(scope) * right.evaluate(scope)
    }

fun Expression.parts(): Sequence<Expression> = sequence {
    yield(this@parts)
    if (this@parts is Operation) yieldAll(left.parts() + right.parts())
}

inline fun <reified T : Expression> Expression.count() = parts().count { it is T }

fun main() {
    val square by lazy { Variable("x") * Variable("x") + Literal(1.0) }
    println((1..4).map { square.evaluate(mapOf("x" to it.toDouble())) })
    println(square.count<Variable>())
}
