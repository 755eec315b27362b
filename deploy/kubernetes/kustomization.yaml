# The workers of a cluster. Temporal, the bucket, Milvus and the model are yours to run.
# The Secret "logictree" is made apart from these files: see docs/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - workers.yaml
images:
  - name: logictree
    newName: registry.example.com/logictree
    newTag: your-version
configMapGenerator:
  - name: logictree
    literals:
      - TEMPORAL_ADDRESS=temporal-frontend.temporal:7233
      - MILVUS_ADDRESS=milvus.milvus:19530
      - LOGICTREE_STORE=s3://drafts?endpoint=http://seaweedfs-s3.seaweedfs:8333&region=us-east-1&use_path_style=true
      - MODEL_URL=http://vllm.models:8000/v1
      - LOGICTREE_MODEL=your-model
      - LOGICTREE_EMBEDDING_MODEL=your-embedding-model
      - LOGICTREE_PARALLEL=32
