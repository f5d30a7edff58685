mod rules;
mod solving;
mod summary;
