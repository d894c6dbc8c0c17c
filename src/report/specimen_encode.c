#include "report/specimen_encode.h"

#include <string.h>

Str base64_from(Arena *arena, Str bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t length = (size_t)divide_up(bytes.length, 3) * 4;
    char *text = arena_alloc_raw(arena, length);
    for (size_t from = 0, to = 0; from < bytes.length; from += 3, to += 4) {
        const size_t count = MIN(bytes.length - from, (size_t)3);
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++) {
            group |= (uint32_t)(uint8_t)bytes.data[from + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i < 4; i++) {
            text[to + i] = (char)(i <= count ? digits[group >> (18 - 6 * i) & 63] : '=');
        }
    }
    return (Str){text, length};
}

/* SHA-256 is here because a content security policy names its script by that digest, and none of
 * the libraries offers it. The one-letter names are those of the standard. */
enum { BLOCK_BYTES = 64, ROUNDS = 64, STATE_WORDS = 8 };

static uint32_t rotate(uint32_t word, unsigned bits)
{
    return word >> bits | word << (32 - bits);
}

static void schedule(const uint8_t *block, uint32_t w[ROUNDS])
{
    for (size_t i = 0; i < 16; i++, block += 4) {
        w[i] = (uint32_t)block[0] << 24 | (uint32_t)block[1] << 16 | (uint32_t)block[2] << 8 |
               block[3];
    }
    for (size_t i = 16; i < ROUNDS; i++) {
        const uint32_t x = w[i - 15];
        const uint32_t y = w[i - 2];
        w[i] = w[i - 16] + (rotate(x, 7) ^ rotate(x, 18) ^ x >> 3) + w[i - 7] +
               (rotate(y, 17) ^ rotate(y, 19) ^ y >> 10);
    }
}

static void digest_block(uint32_t state[STATE_WORDS], const uint8_t *block)
{
    static const uint32_t k[ROUNDS] = {
        0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4,
        0xAB1C5ED5, 0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE,
        0x9BDC06A7, 0xC19BF174, 0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F,
        0x4A7484AA, 0x5CB0A9DC, 0x76F988DA, 0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7,
        0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967, 0x27B70A85, 0x2E1B2138, 0x4D2C6DFC,
        0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85, 0xA2BFE8A1, 0xA81A664B,
        0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070, 0x19A4C116,
        0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
        0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7,
        0xC67178F2};
    uint32_t w[ROUNDS];
    uint32_t v[STATE_WORDS];
    schedule(block, w);
    memcpy(v, state, sizeof v);
    for (size_t i = 0; i < ROUNDS; i++) {
        const uint32_t a = v[0];
        const uint32_t e = v[4];
        const uint32_t t1 = v[7] + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) +
                            ((e & v[5]) ^ (~e & v[6])) + k[i] + w[i];
        const uint32_t t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) +
                            ((a & v[1]) ^ (a & v[2]) ^ (v[1] & v[2]));
        memmove(v + 1, v, sizeof v - sizeof *v);
        v[4] += t1;
        v[0] = t1 + t2;
    }
    for (size_t i = 0; i < STATE_WORDS; i++) {
        state[i] += v[i];
    }
}

Str sha256_from(Arena *arena, Str bytes)
{
    const uint64_t bits = (uint64_t)bytes.length * 8;
    Buf padded = {.arena = arena};
    buf_add(&padded, bytes);
    buf_byte(&padded, 0x80);
    while ((padded.length + sizeof bits) % BLOCK_BYTES) {
        buf_byte(&padded, 0);
    }
    buf_be32(&padded, (uint32_t)(bits >> 32));
    buf_be32(&padded, (uint32_t)bits);

    uint32_t state[STATE_WORDS] = {0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A,
                                   0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19};
    for (size_t at = 0; at < padded.length; at += BLOCK_BYTES) {
        digest_block(state, (const uint8_t *)padded.data + at);
    }
    Buf digest = {.arena = arena};
    for (size_t i = 0; i < STATE_WORDS; i++) {
        buf_be32(&digest, state[i]);
    }
    return buf_str(&digest);
}
