/* The policy: a graph neural network that rates the moves of a large node. It sees the whole
 * position, and costs about as much as twenty nodes. Only speed depends on it.
 *
 * Each empty cell has a state. In each layer the cells send messages along the live lines, up and
 * down their columns and to the whole board, and add what they hear to their states. No weight
 * belongs to a place, so one network serves every size of board. */
#ifndef DJ_LIB_CONNECT4_SOLVER_POLICY_H
#define DJ_LIB_CONNECT4_SOLVER_POLICY_H

#include "connect4/board.h"

/* What a cell's first state says. Each trait is the first of some rows of the embedding. A cell is
 * good if the mover gets it when the board fills up. */
enum {
    TRAIT_DEPTH = 0,                    /* up to 5 empty cells beneath, and whether it is good */
    TRAIT_HEADROOM = TRAIT_DEPTH + 12,  /* up to 7 above */
    TRAIT_THREATS = TRAIT_HEADROOM + 8, /* whose threat it is, and whether it is good */
    TRAIT_MOVE = TRAIT_THREATS + 8,     /* if playable, whether open, and whose pair it tops */
    TRAIT_MARGIN = TRAIT_MOVE + 7,      /* up to 6 from the threshold to the outcome */
    TRAIT_QUESTION = TRAIT_MARGIN + 7,  /* as network_set gives it */
    TRAIT_ROWS = TRAIT_QUESTION + 4,
    TRAITS = 6
};

enum { ALONG_OWN_LINES, ALONG_THEIR_LINES, UP_THE_COLUMN, DOWN_THE_COLUMN, TO_ALL, MESSAGES };

/* A message is one octet, and a state is two. Aligned only as malloc aligns. */
typedef float octet __attribute__((vector_size(32), aligned(16)));
enum { OCTET = 8, STATE_OCTETS = 2, POLICY_LAYERS = 5 };
typedef octet cell_state[STATE_OCTETS];

typedef struct {
    octet send[STATE_OCTETS * OCTET][MESSAGES];
    octet bias[MESSAGES];
    octet disc[2];  /* what a disc sends along a line */
    octet carry[2]; /* how much of what a cell hears goes on up, and down */
    cell_state hear[MESSAGES * OCTET];
} policy_layer;

typedef struct {
    cell_state embedding[TRAIT_ROWS];
    policy_layer layers[POLICY_LAYERS];
    cell_state rating; /* of a playable cell's last state: the log-odds that its move is best */
} policy;

enum { POLICY_WEIGHTS = sizeof(policy) / sizeof(float), POLICY_SCALE = 64 };

/* The weights in order, times POLICY_SCALE: data/policy.weights, which bench/policy makes. */
const int8_t *dji_policy_weights(void);

/* Fills a policy with those weights. */
void dji_policy_load(policy *p);

/* A node, as the policy sees it. Of each pair, the mover's comes first. */
typedef struct {
    cell_set empty;
    cell_set open; /* the moves that have yet to be searched */
    cell_set discs[2];
    cell_set threats[2];
    cell_set lines[2][3]; /* the first cells of the live ones: falling, across and rising */
    int columns;
    int rows;
    int threshold;
} policy_view;

/* The empty cells, numbered up each column in turn. The number `size` stands for any disc. */
typedef struct {
    int size;
    int line_count[2];
    uint8_t lines[2][3 * DJ_MAX_CELLS][4];
    uint8_t traits[DJ_MAX_CELLS][TRAITS];
    uint8_t feet[DJ_MAX_COLUMNS];   /* each column's first cell, unless it is full */
    float joined[DJ_MAX_CELLS + 1]; /* 1 if a cell is above the one before, or 0 */
} cell_graph;

/* Makes the graph of a node.
 * Post: what lies past its counts is untouched. */
void dji_policy_graph(const policy_view *view, cell_graph *graph);

#endif
