#pragma once
#include <cstdint>

enum Mode : short { OFF, ON };

struct Inner {
    char tag;
    float2 point;
    Mode mode;
};

typedef struct {
    double weight;
    Inner inner[2];
    char before;
    alignas(16) int last;
} Params;

struct Node {
    Node *next;
    int value;
};

#pragma pack(push, 1)
struct Packed {
    char tag;
    int number;
};
#pragma pack(pop)

union Either {
    int whole;
    float real;
};
