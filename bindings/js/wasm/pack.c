/* Packs and unpacks the library's WebAssembly, which gzip alone leaves above the package's size
   limit. It is a small module of its own: the build packs with it, and an import unpacks.

   The method is context mixing. Each bit is looked up in a few contexts; what followed each of
   them before selects a learned weight; the weights add up to the log-odds of a one; and an
   arithmetic coder spends as many bits as that was surprised. The contexts follow the instructions
   loosely: where they lose track, the result is only larger, never wrong. */

#include <stdbool.h>
#include <stdint.h>

enum {
    CONTEXTS = 5,
    SLOT_BITS = 17,
    ONE = 4096, /* probabilities have 12 bits */
    SURE = 2047 /* the largest log-odds, in 256ths */
};

/* What the next byte is. */
typedef enum byte_role { OPCODE, LOCAL, OTHER, ROLES } byte_role;

/* A check of the context's hash, then a record of the last bits after each start of half a byte. */
typedef struct slot {
    uint8_t records[16];
} slot;

static slot slots[CONTEXTS][1 << SLOT_BITS];
static int32_t weights[ROLES][CONTEXTS][256];
static uint16_t probabilities[2 * SURE + 1];
static uint8_t next_records[256][2];

typedef struct coder {
    bool packs;
    uint8_t *next;
    uint32_t low, high, value;
} coder;

typedef struct history {
    uint32_t instructions[3]; /* hashes: of this one so far, and of the two before */
    uint32_t opcodes, locals; /* the last four */
    uint32_t written_local;
    int numbers_left, bytes_left; /* of this instruction */
    byte_role role;
} history;

static void start_tables(void) {
    const double step = 1.003913889; /* e^(1/256) */
    double odds = 1 / 2969.4;        /* step^-SURE */
    for (int i = 0; i <= 2 * SURE; i++) {
        probabilities[i] = (uint16_t)(ONE * odds / (1 + odds));
        odds *= step;
    }
    /* A record, plus one, is up to seven bits after a leading one. */
    for (int i = 0; i < 2 * 255; i++) {
        int bits = i + 2;
        next_records[i / 2][i % 2] = (uint8_t)((bits < 256 ? bits : bits % 128 + 128) - 1);
    }
}

static inline int code_bit(coder *c, int bit, uint32_t probability) {
    uint32_t middle = c->low + (c->high - c->low) / ONE * probability;
    bit = c->packs ? bit : c->value <= middle;
    c->high = bit ? middle : c->high;
    c->low = bit ? c->low : middle + 1;
    for (; (c->low ^ c->high) >> 24 == 0; c->next++) {
        if (c->packs) {
            *c->next = (uint8_t)(c->low >> 24);
        }
        c->value = c->value << 8 | *c->next;
        c->low <<= 8;
        c->high = c->high << 8 | 0xff;
    }
    return bit;
}

static inline int mix_bit(coder *c, int bit, slot *const *found, int start, byte_role role) {
    int32_t *chosen[CONTEXTS], sum = 0;
    uint8_t records[CONTEXTS];
    for (int i = 0; i < CONTEXTS; i++) {
        records[i] = found[i]->records[start];
        chosen[i] = &weights[role][i][records[i]];
        sum += *chosen[i];
    }
    sum >>= 9;
    int probability = probabilities[SURE + (sum < -SURE ? -SURE : sum > SURE ? SURE : sum)];
    bit = code_bit(c, bit, (uint32_t)probability);
    for (int i = 0; i < CONTEXTS; i++) {
        *chosen[i] += bit * ONE - probability;
        found[i]->records[start] = next_records[records[i]][bit];
    }
    return bit;
}

static inline uint32_t hash(uint32_t a, uint32_t b) {
    return (a * 0x2f0b4c47U + b + 1 + (a >> 15)) * 0x9e3779b1U;
}

static inline slot *find_slot(int context, uint32_t key) {
    slot *found = &slots[context][key >> (32 - SLOT_BITS)];
    uint8_t check = (uint8_t)(key >> 7);
    if (found->records[0] != check) {
        *found = (slot){{check}};
    }
    return found;
}

/* Not inlined, because an engine switches to optimized code only between calls. */
__attribute__((noinline)) static uint8_t code_byte(coder *shared, int byte, const history *h) {
    coder c = *shared;
    uint32_t one = h->instructions[0], two = hash(one, h->instructions[1]);
    const uint32_t contexts[CONTEXTS] = {
        one,
        two,
        hash(two, h->instructions[2]),
        hash(one, h->role == LOCAL ? h->written_local : h->opcodes & 0xffff),
        hash(one, h->role == LOCAL ? h->locals >> 8 & 0xff : h->opcodes),
    };
    uint32_t known = 1;
    for (int shift = 7; shift >= 0;) {
        slot *found[CONTEXTS];
        for (int i = 0; i < CONTEXTS; i++) {
            found[i] = find_slot(i, hash(contexts[i], known));
        }
        for (int start = 1; start < 16; shift--) {
            int bit = mix_bit(&c, byte >> shift & 1, found, start, h->role);
            start = 2 * start + bit;
            known = 2 * known + (uint32_t)bit;
        }
    }
    *shared = c;
    return (uint8_t)known;
}

enum { LOCAL_GET = 0x20, LOCAL_TEE = 0x22, F32_CONST = 0x43, F64_CONST = 0x44, VECTOR = 0xfd };

/* How many numbers of variable length follow an opcode. */
static int numbers_after(uint8_t opcode) {
    bool is_block = opcode >= 0x02 && opcode <= 0x04;
    bool is_jump = (opcode >= 0x0c && opcode <= 0x0e) || opcode == 0x10;
    bool is_variable = opcode >= LOCAL_GET && opcode <= 0x24;
    bool is_load_or_store = opcode >= 0x28 && opcode <= 0x3e;
    bool is_integer = opcode == 0x41 || opcode == 0x42, is_prefix = opcode >= 0xfc;
    return is_load_or_store ? 2 : is_block || is_jump || is_variable || is_integer || is_prefix;
}

static void remember(history *h, uint8_t byte) {
    const uint8_t last_vector_load_or_store = 0x0b, opcode = (uint8_t)h->opcodes;
    if (h->role == LOCAL) {
        h->locals = h->locals << 8 | byte;
        h->written_local = opcode == LOCAL_GET ? h->written_local : byte;
    }
    if (h->role == OPCODE) {
        h->opcodes = h->opcodes << 8 | byte;
        h->numbers_left = numbers_after(byte);
        h->bytes_left = byte == F32_CONST ? 4 : byte == F64_CONST ? 8 : 0;
    } else if (h->bytes_left) {
        h->bytes_left--;
    } else if (h->instructions[0] == hash(0, VECTOR) && byte <= last_vector_load_or_store) {
        h->numbers_left = 2;
    } else {
        h->numbers_left -= byte < 0x80;
    }
    h->instructions[0] = hash(h->instructions[0], byte);
    h->role = h->role == OPCODE && byte >= LOCAL_GET && byte <= LOCAL_TEE ? LOCAL : OTHER;
    if (h->numbers_left + h->bytes_left == 0) {
        h->instructions[2] = h->instructions[1];
        h->instructions[1] = h->instructions[0];
        h->instructions[0] = 0;
        h->role = OPCODE;
    }
}

/* Packs `length` plain bytes, or unpacks them, once in an instance. Returns the packed length. */
__attribute__((export_name("code"))) long code(bool packs, uint8_t *plain, long length,
                                               uint8_t *packed) {
    coder c = {.packs = packs, .next = packed, .high = UINT32_MAX};
    history h = {0};
    start_tables();
    for (int i = 0; i < 4 && !packs; i++) {
        c.value = c.value << 8 | *c.next++;
    }
    for (long i = 0; i < length; i++) {
        plain[i] = code_byte(&c, plain[i], &h);
        remember(&h, plain[i]);
    }
    for (int shift = 24; shift >= 0 && packs; shift -= 8) {
        *c.next++ = (uint8_t)(c.low >> shift);
    }
    return c.next - packed;
}
