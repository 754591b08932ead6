#ifndef GF_TRAIN_TRAINER_H
#define GF_TRAIN_TRAINER_H

#include "model/run.h"
#include "train/examples.h"

typedef struct GfTrainer {
    Model *model;
    GfTraining settings;
    GfConditions conditions;
    TaskExamples *task; /* one of these two */
    PairExamples *pairs;

    int step;
    Tape tape;
    float loss;
    /* Adam keeps two numbers for each weight. Two more models hold them, so that they are named and saved like weights.
     */
    Model *first, *second;

    bool watching;
    size_t watched; /* a place in the parameters */
    GfWeightUpdate update;
} Trainer;

#endif
