/* The interpreter against the figures that openwar3's SPEC-0004, 0005 and 0011 report from the
   game, and on programs with the faults that the article's code has when it runs. */
#include "harness.h"

#include <string.h>

static uint32_t bits_of(float x) {
    return (uint32_t)of_real(x).integer;
}

static float real_of(uint32_t bits) {
    return of_integer((int32_t)bits).real;
}

static void test_game_arithmetic(void) {
    const arithmetic *game = &game_arithmetic;
    CHECK(bits_of(game->add(1, -0.005f)) == 0x3f7eb851);
    CHECK(game->add(0x1p23f, 1) == 0x1p23f && game->add(0x1p22f, 1) == 0x1p22f + 1);
    CHECK(bits_of(game->multiply(100000, 0.005f)) == 0x43f9ffff);
    CHECK(game->divide(1, 0.005f) == 200.00003f && game->divide(3, 4) == 0.75f);
    CHECK(game->from_integer(16777217) == 0x1p24f && game->from_integer(-16777219) == -16777218.0f);
    CHECK(bits_of(game->from_text("0.1")) == 0x3dccccce &&
          bits_of(game->from_text("1.5")) == 0x3fc00001);
    CHECK(bits_of(game->from_text("123456789012.")) == 0x51e5f4c8);
    CHECK(bits_of(game->square_root(9)) == 0x404000f2 &&
          bits_of(game->square_root(2)) == 0x3fb504f3);
    CHECK(game->square_root(4) == 2 && game->square_root(0.0005f) == 0);
    CHECK(game->sine(0) == 0 && game->cosine(0) == 0.99999994f &&
          game->sine(HITZONE_PI) == 0x1p-31f);
    CHECK(bits_of(game->sine(1)) == 0x3f576ad1 && bits_of(game->sine(-6)) == 0x3e8f103d);
    CHECK(bits_of(game->sine(real_of(0xc6cd75e9))) == 0x3f212ff8);
    CHECK(bits_of(game->atan2(1, 1)) == 0x3f490fdc && game->atan2(0, -1) == HITZONE_PI);
    CHECK(game->atan2(0.0005f, -0.0005f) == 0);
}

static const char program_start[] =
    "globals\ninteger g = 0\ninteger x = 0\nreal unset\ninteger array a\nendglobals\n"
    "function f takes integer i returns nothing\nendfunction\n"
    "function Spin takes nothing returns nothing\nloop\nendloop\nendfunction\n";

/* Runs the body as main, and leaves `map` open. */
static double run(const arithmetic *reals, const char *before, const char *type, const char *body) {
    text code = {0};
    text_print(&code, "%s%s\nfunction main takes nothing returns %s\n%s\nendfunction\n",
               program_start, before, type, body);
    if (map) {
        script_destroy(map);
    }
    map = script_create(reals);
    program_add(map->program, "t", code.bytes, NULL);
    text_free(&code);
    if (!CHECK(script_start_jass(map))) {
        printf("%s", script_faults(map));
        return NAN;
    }
    return script_call_named(map, "main", NULL).value;
}

static bool faulted(const char *cause) {
    return strstr(script_faults(map), cause) != NULL;
}

static int passes_with(const char *extra) {
    char body[200];
    snprintf(body, sizeof body, "local integer i = 0\nset g = 0\nloop\nset g = g + 1\n%s\nendloop",
             extra);
    run(&game_arithmetic, "", "nothing", body);
    return faulted("ran out of operations") ? global_named("g")->value.integer : 0;
}

static long cost_of(const char *body) {
    run(&game_arithmetic, "", "nothing", body);
    return map->machine->caller_operations - 2;
}

static void test_costs(void) {
    CHECK(passes_with("") == 42856);
    CHECK(passes_with("set x = 1") == 33333);
    CHECK(passes_with("call f(1)") == 21428);
    CHECK(passes_with("call GetLocalPlayer()") == 37499);
    CHECK(cost_of("set a[1] = a[2]") == 6);
    CHECK(cost_of("local real r = -1") == 5);
    CHECK(cost_of("local boolean b = true and (true or true)") == 9);
    CHECK(cost_of("if false then\nset x = 1\nendif") == 2);
    CHECK(cost_of("if false then\nset x = 1\nelseif true then\nset x = 1\nendif") == 8);
    CHECK(cost_of("loop\nexitwhen true\nendloop") == 3);
}

static bool ends_with(const char *body, const char *cause) {
    run(&game_arithmetic, "", "nothing", body);
    return faulted(cause) && global_named("g")->value.integer == 0;
}

static void test_threads(void) {
    CHECK(ends_with("set x = 1 / x\nset g = 1", "t:15: in main: the thread divided by zero"));
    CHECK(ends_with("call Sin(1 / -0.)\nset g = 1", "divided by zero"));
    CHECK(ends_with("set x = -2147483648 / -1\nset g = 1", "crashes the game"));
    CHECK(ends_with("call Sin(unset)\nset g = 1", "unset variable"));
    CHECK(
        ends_with("local real array kept\nset kept[1] = 1\ncall main()\nset g = 1", "too deeply"));
    CHECK(ends_with("set a[8192] = 1\nset g = a[8192]", "outside the array a"));
    CHECK(ends_with("local group held = CreateGroup()", "leaks through the local held"));
    CHECK(run(&game_arithmetic, "", "integer",
              "local force one = CreateForce()\ncall ForceAddPlayer(one, Player(0))\n"
              "call ForForce(one, function Spin)\nset one = null\nreturn 7") == 7);
    CHECK(faulted("in Spin: the thread ran out") && map->machine->caller_operations < 50);
}

static bool holds(const arithmetic *reals, const char *claim) {
    char body[300];
    snprintf(body, sizeof body, "return %s", claim);
    return run(reals, "", "boolean", body) == 1;
}

static void test_language(void) {
    CHECK(holds(&game_arithmetic, "2147483647 + 1 < 0 and -7 / 2 == -3 and 'abcd' == 1633837924"));
    CHECK(holds(&game_arithmetic, "\"ab\" + I2S(3) == \"a\" + \"b3\" and \"\" != null"));
    CHECK(holds(&game_arithmetic, "1.5 > 3. / 2.") && !holds(&ieee_arithmetic, "1.5 > 3. / 2."));
}

static const char slow_sort[] =
    "function Order takes integer first, integer last returns nothing\n"
    "local integer at = first\n"
    "loop\nexitwhen at >= last\nset a[at] = a[at]\nset at = at + 1\nendloop\n"
    "if first < last then\ncall Order(first, last - 1)\nendif\nendfunction";

static void test_faults_of_the_article(const arithmetic *reals) {
    /* A comparison of points: 1 < 2 should settle it, but the last test has the last word. */
    CHECK(!holds(reals, "1 < 2 or 1 == 2 and 9 < 3"));
    /* Two short diagonals of a square are called parallel. */
    CHECK(holds(reals, "0.02 * 0.02 + 0.02 * 0.02 == 0"));
    /* A point beside a long edge is called on it. */
    CHECK(!holds(reals, "4097. * 4097. - 4098. * 4096. != 0"));
    /* Wrapping by bj_PI drifts from the true 0.9735. */
    CHECK(holds(reals, "1000 - 159 * 2 * bj_PI > 0.974"));
    /* By slope and intercept, the height 300 on a steep line is lost. */
    CHECK(fabs(run(reals, "", "real",
                   "local real slope = 1000 / 0.002\nreturn slope * (30000 + 300 / slope) - slope "
                   "* 30000") -
               300) > 100);
    /* A quicksort whose pivot is the last item never finishes 1,000 sorted ones. */
    run(reals, slow_sort, "nothing", "call Order(1, 1000)");
    CHECK(faulted("in Order: the thread ran out of operations"));
}

int main(void) {
    test_game_arithmetic();
    test_costs();
    test_threads();
    test_language();
    test_faults_of_the_article(&game_arithmetic);
    test_faults_of_the_article(&ieee_arithmetic);
    script_destroy(map);
    return check_report();
}
