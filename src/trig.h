/* The library's own trigonometry in doubles, for finite inputs, good to about 1e-15. */
#ifndef HZ_TRIG_H
#define HZ_TRIG_H

#include "number.h"

/* The same direction in [-pi, pi], for a float32 angle of any size. */
HZ_PRIVATE double hz_wrap(float angle);

/* (cos, sin) of an angle within a few turns of 0: wrap a user's angle first. */
HZ_PRIVATE hz_vec hz_direction(double angle);

/* The direction of a vector in [-pi, pi]; 0 for (0, 0). */
HZ_PRIVATE double hz_angle_of(hz_vec vector);

/* An angle within a few turns of 0 as a user gets it: a float32 in (-PI, PI]. */
HZ_PRIVATE float hz_narrow_angle(double angle);

#endif
