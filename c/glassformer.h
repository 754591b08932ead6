/* Glassformer's core: an encoder-decoder Transformer that keeps every number that it computes.
 *
 *     GfModel *model = gf_model_create(&config);
 *     gf_model_initialise(model, seed, GF_INIT_SOUND);
 *     GfTape *run = gf_tape_create();
 *     gf_run(run, model, &batch, &(GfConditions){0});
 *     GfTensor *weights = gf_tensor_find(run, "decoder.1.cross_attention.weights");
 *     gf_explain(weights, (int[]){0, 2, 4, 4}, 4);
 *
 * The headers below are the whole API: the wasm module exports their GF_API functions and nothing else.
 * - A call that fails returns false or NULL and changes nothing; gf_error() says why.
 * - A struct that a call returns belongs to the core, and lasts until that function is next called.
 * - Every field of these structs is four bytes wide in WebAssembly, so a yes or no is an int.
 * - The core is for one thread. Each worker has its own.
 *
 * To read the model itself, start at model/transformer.c. docs/tensors.md lists the tensors and the ops. */
#ifndef GLASSFORMER_H
#define GLASSFORMER_H

#include "analysis/attention.h"
#include "analysis/components.h"
#include "analysis/similarity.h"
#include "analysis/statistics.h"
#include "api/error.h"
#include "api/generation.h"
#include "api/model.h"
#include "api/tensors.h"
#include "api/training.h"
#include "files/agreement.h"
#include "files/half.h"
#include "text/tokenizer.h"
#include "train/tasks.h"

#endif
